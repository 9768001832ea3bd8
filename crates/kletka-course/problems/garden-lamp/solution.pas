var
  a, b, t: longint;
begin
  read(a, b, t);
  if a < b then
  begin
    if (t >= a) and (t < b) then
      writeln('YES')
    else
      writeln('NO');
  end
  else
  begin
    if (t >= a) or (t < b) then
      writeln('YES')
    else
      writeln('NO');
  end;
end.
