function read_time(): longint;
var
  h, m, s: longint;
begin
  read(h, m, s);
  read_time := h * 3600 + m * 60 + s;
end;

function read_race(): longint;
var
  start, finish: longint;
begin
  start := read_time();
  finish := read_time();
  read_race := finish - start;
end;

var
  first, second: longint;
begin
  first := read_race();
  second := read_race();
  if first < second then
    writeln(1)
  else if second < first then
    writeln(2)
  else
    writeln(0);
end.
