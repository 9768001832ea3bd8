var
  a: array[0..16, 0..16] of char;
  n, m, i, j, r, c, flags, count: longint;
  s: string;
begin
  readln(n, m);
  for i := 1 to n do
  begin
    readln(s);
    for j := 1 to m do a[i, j] := s[j];
  end;
  count := 0;
  for i := 1 to n do
    for j := 1 to m do
      if a[i, j] in ['0'..'8'] then
      begin
        flags := 0;
        for r := i - 1 to i + 1 do
          for c := j - 1 to j + 1 do
            if a[r, c] = 'F' then inc(flags);
        if flags > ord(a[i, j]) - ord('0') then
          for r := i - 1 to i + 1 do
            for c := j - 1 to j + 1 do
              if a[r, c] = 'F' then
              begin
                a[r, c] := 'L';
                inc(count);
              end;
      end;
  writeln(count);
  for i := 1 to n do
    for j := 1 to m do
      if a[i, j] = 'L' then writeln(i, ' ', j);
end.
