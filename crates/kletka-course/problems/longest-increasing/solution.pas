var
  tails: array[1..100000] of longint;
  n, i, x, count, left, right, middle: longint;
begin
  read(n);
  count := 0;
  for i := 1 to n do
  begin
    read(x);
    left := 0;
    right := count + 1;
    while right - left > 1 do
    begin
      middle := (left + right) div 2;
      if tails[middle] < x then
        left := middle
      else
        right := middle;
    end;
    tails[right] := x;
    if right > count then
      count := right;
  end;
  writeln(count);
end.
