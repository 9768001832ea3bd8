var
  n, len, r: longint;
begin
  read(n);
  len := 1;
  r := 1 mod n;
  while (r <> 0) and (len < n) do
  begin
    r := (r * 10 + 1) mod n;
    len := len + 1;
  end;
  if r = 0 then
    writeln(len)
  else
    writeln(-1);
end.
