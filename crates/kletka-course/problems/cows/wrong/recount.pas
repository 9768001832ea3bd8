var
  cow: array[-1..1001, -1..1001] of byte;
  x, y: array[1..100000] of longint;
  n, i, j, count: longint;
begin
  read(n);
  for i := 1 to n do
  begin
    read(x[i], y[i]);
    cow[x[i], y[i]] := 1;
    count := 0;
    for j := 1 to i do
      if cow[x[j] - 1, y[j]] + cow[x[j] + 1, y[j]] + cow[x[j], y[j] - 1] + cow[x[j], y[j] + 1] = 3 then
        inc(count);
    writeln(count);
  end;
end.
