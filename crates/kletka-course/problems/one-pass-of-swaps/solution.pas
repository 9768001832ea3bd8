var
  x, greatest, s, i: longint;
begin
  greatest := 0;
  s := 0;
  for i := 1 to 8 do
  begin
    read(x);
    if greatest > x then
      s := s + x
    else
      greatest := x;
  end;
  writeln(s);
end.
