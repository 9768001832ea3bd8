uses math;
var
  n, i: longint;
  x, y: array[0..8] of longint;
  visited: array[0..8] of boolean;

function shortest(here_x, here_y, rest: longint): longint;
var
  best, step, i: longint;
begin
  if rest = 0 then
    exit(abs(here_x) + abs(here_y));
  best := 1000000000;
  for i := 0 to n - 1 do
    if not visited[i] then
    begin
      visited[i] := true;
      step := abs(x[i] - here_x) + abs(y[i] - here_y);
      best := min(best, step + shortest(x[i], y[i], rest - 1));
      visited[i] := false;
    end;
  shortest := best;
end;

begin
  read(n);
  for i := 0 to n - 1 do
    read(x[i], y[i]);
  writeln(shortest(0, 0, n));
end.
