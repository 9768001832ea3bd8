var
  a: array[1..100, 1..100] of longint;
  rowMin, colMax: array[1..100] of longint;
  n, m, i, j: longint;
  found: boolean;
begin
  read(n, m);
  for i := 1 to n do
    for j := 1 to m do
      read(a[i, j]);

  for i := 1 to n do
    rowMin[i] := a[i, 1];
  for j := 1 to m do
    colMax[j] := a[1, j];
  for i := 1 to n do
    for j := 1 to m do
    begin
      if a[i, j] < rowMin[i] then rowMin[i] := a[i, j];
      if a[i, j] > colMax[j] then colMax[j] := a[i, j];
    end;

  found := false;
  for i := 1 to n do
    for j := 1 to m do
      if (a[i, j] = rowMin[i]) and (a[i, j] = colMax[j]) then
      begin
        writeln(i, ' ', j);
        found := true;
      end;
  if not found then
    writeln(0);
end.
