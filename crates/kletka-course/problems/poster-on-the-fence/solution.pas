uses math;
var
  n, i, size, top, left: longint;
  a: array[0..20000] of int64;
  stack: array[0..20000] of longint;
  best: int64;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  size := 0;
  best := 0;
  for i := 0 to n do
  begin
    while (size > 0) and ((i = n) or (a[stack[size - 1]] >= a[i])) do
    begin
      size := size - 1;
      top := stack[size];
      left := -1;
      if size > 0 then
        left := stack[size - 1];
      best := max(best, a[top] * (i - left - 1));
    end;
    stack[size] := i;
    size := size + 1;
  end;
  writeln(best);
end.
