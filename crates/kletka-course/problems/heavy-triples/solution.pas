var
  f: text;
  a: array[1..1000] of longint;
  digit, n, benchmark, i, j, middling, sum, count, greatest: longint;
begin
  read(digit);
  assign(f, 'wagons.txt');
  reset(f);
  n := 0;
  benchmark := 0;
  while not eof(f) do
  begin
    n := n + 1;
    readln(f, a[n]);
    if (a[n] mod 10 = digit) and (a[n] > benchmark) then
      benchmark := a[n];
  end;
  count := 0;
  greatest := 0;
  for i := 1 to n - 2 do
  begin
    middling := 0;
    for j := i to i + 2 do
      if (a[j] >= 100) and (a[j] <= 999) then
        middling := middling + 1;
    sum := a[i] + a[i + 1] + a[i + 2];
    if (middling = 1) and (sum > benchmark) then
    begin
      count := count + 1;
      if sum > greatest then
        greatest := sum;
    end;
  end;
  writeln(count, ' ', greatest);
end.
