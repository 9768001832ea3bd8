var
  jump, start, via, avoid, finish: longint;

function ways(x, goal: longint): int64;
begin
  if (x > goal) or (x = avoid) then
    ways := 0
  else if x = goal then
    ways := 1
  else
    ways := ways(x + 1, goal) + ways(x + jump, goal) + ways(2 * x, goal);
end;

begin
  read(jump, start, via, avoid, finish);
  writeln(ways(start, via) * ways(via, finish));
end.
