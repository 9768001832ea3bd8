var
  n, i, size: longint;
  a, stack, answer: array[0..100000] of longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  size := 0;
  for i := 0 to n - 1 do
  begin
    while (size > 0) and (a[stack[size - 1]] >= a[i]) do
      size := size - 1;
    if size > 0 then
      answer[i] := stack[size - 1] + 1;
    stack[size] := i;
    size := size + 1;
  end;
  for i := 0 to n - 1 do
    write(answer[i], ' ');
  writeln;
end.
