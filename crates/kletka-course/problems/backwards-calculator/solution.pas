function flip(x: longint): longint;
var
  r: longint;
begin
  r := 0;
  while x > 0 do
  begin
    r := r * 10 + x mod 10;
    x := x div 10;
  end;
  flip := r;
end;

var
  a, b: longint;
begin
  read(a, b);
  writeln(flip(flip(a) + flip(b)));
end.
