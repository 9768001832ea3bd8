function distance(ax, ay, bx, by: longint): double;
var
  dx, dy: longint;
begin
  dx := bx - ax;
  dy := by - ay;
  distance := sqrt(dx * dx + dy * dy);
end;

var
  x1, y1, x2, y2, x3, y3: longint;
  total: double;
begin
  read(x1, y1, x2, y2, x3, y3);
  total := distance(x1, y1, x2, y2);
  total := total + distance(x2, y2, x3, y3);
  total := total + distance(x3, y3, x1, y1);
  writeln(total:0:6);
end.
