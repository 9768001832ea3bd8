var
  s, n, up, down: longint;
begin
  read(s, n, up, down);
  while s < n do
  begin
    s := s + up;
    n := n - down;
  end;
  writeln(s, ' ', n);
end.
