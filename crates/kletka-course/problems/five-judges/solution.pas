var
  f: text;
  a: array[1..5] of longint;
  gap, count, total, i, j, t: longint;
begin
  read(gap);
  assign(f, 'marks.txt');
  reset(f);
  count := 0;
  total := 0;
  while not eof(f) do
  begin
    readln(f, a[1], a[2], a[3], a[4], a[5]);
    for i := 1 to 4 do
      for j := i + 1 to 5 do
        if a[j] < a[i] then
        begin
          t := a[i];
          a[i] := a[j];
          a[j] := t;
        end;
    if (a[1] < a[2]) and (a[2] < a[3]) and (a[3] < a[4]) and (a[4] < a[5]) and
       (a[5] - a[1] > gap) then
    begin
      count := count + 1;
      total := total + a[2] + a[3] + a[4];
    end;
  end;
  writeln(count, ' ', total);
end.
