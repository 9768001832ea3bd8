var
  h, p, n, i: longint;
  height, path: double;
begin
  read(h, p, n);
  height := h;
  path := h;
  for i := 1 to n - 1 do
  begin
    height := height * p / 100;
    path := path + 2 * height;
  end;
  writeln(path:0:6);
end.
