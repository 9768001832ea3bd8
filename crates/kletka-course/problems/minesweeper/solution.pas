var
  field: array[0..16, 0..16] of char;
  lit: array[0..16, 0..16] of boolean;
  n, m, i, j, r, c, flags, count: longint;
  line: string;
begin
  readln(n, m);
  for i := 1 to n do
  begin
    readln(line);
    for j := 1 to m do
      field[i, j] := line[j];
  end;

  count := 0;
  for i := 1 to n do
    for j := 1 to m do
      if field[i, j] in ['0'..'8'] then
      begin
        flags := 0;
        for r := i - 1 to i + 1 do
          for c := j - 1 to j + 1 do
            if field[r, c] = 'F' then
              flags := flags + 1;
        if flags > ord(field[i, j]) - ord('0') then
          for r := i - 1 to i + 1 do
            for c := j - 1 to j + 1 do
              if (field[r, c] = 'F') and not lit[r, c] then
              begin
                lit[r, c] := true;
                count := count + 1;
              end;
      end;

  writeln(count);
  for i := 1 to n do
    for j := 1 to m do
      if lit[i, j] then
        writeln(i, ' ', j);
end.
