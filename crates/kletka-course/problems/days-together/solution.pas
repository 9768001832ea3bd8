uses math;
var
  a, b, c, d, first, last: longint;
begin
  read(a, b, c, d);
  first := max(a, c);
  last := min(b, d);
  if first <= last then
    writeln(last - first + 1)
  else
    writeln(0);
end.
