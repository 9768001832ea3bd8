var
  x, first, second: longint;
begin
  first := 0;
  second := 0;
  read(x);
  while x <> 0 do
  begin
    if x > first then
    begin
      second := first;
      first := x;
    end
    else if x > second then
      second := x;
    read(x);
  end;
  writeln(second);
end.
