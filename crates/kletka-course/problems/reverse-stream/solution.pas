procedure unwind();
var
  x: longint;
begin
  read(x);
  if x <> 0 then
    unwind();
  writeln(x);
end;

begin
  unwind();
end.
