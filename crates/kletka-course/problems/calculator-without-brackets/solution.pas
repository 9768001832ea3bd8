var
  s: ansistring;
  stack: array[0..35] of int64;
  size: longint;
  ok: boolean;
  c: char;
  b, a: int64;
begin
  readln(s);
  size := 0;
  ok := true;
  for c in s do
    if (c >= '0') and (c <= '9') then
    begin
      stack[size] := ord(c) - ord('0');
      size := size + 1;
    end
    else if size < 2 then
      ok := false
    else
    begin
      size := size - 1;
      b := stack[size];
      size := size - 1;
      a := stack[size];
      if c = '+' then
      begin
        stack[size] := a + b;
        size := size + 1;
      end
      else if c = '-' then
      begin
        stack[size] := a - b;
        size := size + 1;
      end
      else
      begin
        stack[size] := a * b;
        size := size + 1;
      end;
    end;
  if ok and (size = 1) then
    writeln(stack[size - 1])
  else
    writeln('ERROR');
end.
