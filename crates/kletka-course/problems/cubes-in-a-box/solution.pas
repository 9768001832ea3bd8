var
  a, b, c, k: int64;
begin
  read(a, b, c, k);
  writeln((a div k) * (b div k) * (c div k));
end.
