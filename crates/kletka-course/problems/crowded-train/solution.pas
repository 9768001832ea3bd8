var
  n, q, a, b, i, people: longint;
  change: array[0..50000] of longint;
begin
  read(n, q);
  for i := 0 to q - 1 do
  begin
    read(a, b);
    change[a] := change[a] + 1;
    change[b] := change[b] - 1;
  end;
  people := 0;
  for i := 1 to n - 1 do
  begin
    people := people + change[i];
    write(people, ' ');
  end;
  writeln;
end.
