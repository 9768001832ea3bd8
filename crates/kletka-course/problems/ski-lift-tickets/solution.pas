uses math;
var
  n, a, k, b, full, rest: longint;
begin
  read(n, a, k, b);
  full := n div k;
  rest := n mod k;
  writeln(full * min(k * a, b) + min(rest * a, b));
end.
