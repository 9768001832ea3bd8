procedure move(n, start, goal, spare: longint);
begin
  if n = 0 then
    exit;
  move(n - 1, start, spare, goal);
  writeln(start, ' ', goal);
  move(n - 1, spare, goal, start);
end;

var
  n, i, count: longint;
begin
  read(n);
  count := 0;
  for i := 1 to n do
    count := 2 * count + 1;
  writeln(count);
  move(n, 1, 3, 2);
end.
