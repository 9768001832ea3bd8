var
  d, k, first: longint;

procedure f(n: longint);
begin
  if n > 1 then
  begin
    f(n - d);
    write(n, ' ');
    f(n div k);
  end;
end;

begin
  read(d, k, first);
  f(first);
end.
