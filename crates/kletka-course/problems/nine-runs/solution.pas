var
  p, q, s, t, run: longint;
begin
  read(p, q);
  for run := 1 to 9 do
  begin
    read(s, t);
    if (s > p) or (t <= q) then
      write(run, ' ');
  end;
end.
