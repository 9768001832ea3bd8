var
  step, c, p, q, difference: int64;
begin
  read(step, c, p, q);
  difference := 0;
  while p > q do
  begin
    difference := difference + c * p;
    p := p - step;
  end;
  writeln(difference);
end.
