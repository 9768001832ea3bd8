function readNumber(base: longint): longint;
var
  s: string;
  i, value: longint;
begin
  readln(s);
  value := 0;
  for i := 1 to length(s) do
    value := value * base + pos(s[i], '0123456789ABCDEF') - 1;
  readNumber := value;
end;

var
  x, y, z: longint;
begin
  x := readNumber(16);
  y := readNumber(8);
  z := readNumber(2);
  writeln(x + y - z);
end.
