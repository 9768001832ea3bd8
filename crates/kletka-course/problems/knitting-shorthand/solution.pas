var
  s: string;
  count, i: longint;
begin
  readln(s);
  s := s + '.';
  count := 0;
  for i := 1 to length(s) - 1 do
  begin
    count := count + 1;
    if s[i] <> s[i + 1] then
    begin
      if count > 1 then
        write(count);
      write(s[i]);
      count := 0;
    end;
  end;
  writeln;
end.
