uses math;
var
  n, i: longint;
  w: array[0..18] of longint;

function best(i: longint; difference: int64): int64;
var
  left, right: int64;
begin
  if i = n then
    exit(abs(difference));
  left := best(i + 1, difference + w[i]);
  right := best(i + 1, difference - w[i]);
  best := min(left, right);
end;

begin
  read(n);
  for i := 0 to n - 1 do
    read(w[i]);
  writeln(best(1, w[0]));
end.
