procedure marks(n: longint);
begin
  if n = 0 then
    exit;
  marks(n - 1);
  write(n, ' ');
  marks(n - 1);
end;

var
  n: longint;
begin
  read(n);
  marks(n);
  writeln;
end.
