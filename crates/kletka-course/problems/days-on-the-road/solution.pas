var
  n, m: longint;
begin
  read(n, m);
  writeln((m + n - 1) div n);
end.
