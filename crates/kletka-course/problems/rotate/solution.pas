var
  a: array[1..100, 1..100] of longint;
  n, i, j: longint;
begin
  read(n);
  for i := 1 to n do
    for j := 1 to n do
      read(a[i, j]);

  for j := 1 to n do
  begin
    for i := n downto 1 do
      write(a[i, j], ' ');
    writeln;
  end;
end.
