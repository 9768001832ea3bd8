var
  a: array[1..100, 1..100] of longint;
  rowMin, colMax: array[1..100] of longint;
  n, m, i, j, count: longint;
begin
  read(n, m);
  for i := 1 to n do
  begin
    rowMin[i] := 32767;
    for j := 1 to m do
    begin
      read(a[i, j]);
      if a[i, j] < rowMin[i] then rowMin[i] := a[i, j];
      if a[i, j] > colMax[j] then colMax[j] := a[i, j];
    end;
  end;
  count := 0;
  for i := 1 to n do
    for j := 1 to m do
      if (a[i, j] = rowMin[i]) and (a[i, j] = colMax[j]) then
      begin
        writeln(i, ' ', j);
        count := count + 1;
      end;
  if count = 0 then writeln(0);
end.
