var
  allowed: array[1..1000] of boolean;
  win: array[0..1000] of boolean;
  n, k, i, a: longint;
begin
  read(n, k);
  for i := 1 to k do
  begin
    read(a);
    allowed[a] := true;
  end;
  for i := 1 to n do
    for a := 1 to i do
      if allowed[a] and not win[i - a] then
        win[i] := true;
  if not win[n] then
    write(0);
  for a := 1 to n do
    if allowed[a] and not win[n - a] then
      write(a, ' ');
  writeln;
end.
