var
  s: ansistring;
  stack: array[0..100] of char;
  size: longint;
  ok: boolean;
  c: char;
begin
  readln(s);
  size := 0;
  ok := true;
  for c in s do
    if c = '(' then
    begin
      stack[size] := ')';
      size := size + 1;
    end
    else if c = '[' then
    begin
      stack[size] := ']';
      size := size + 1;
    end
    else if c = '{' then
    begin
      stack[size] := '}';
      size := size + 1;
    end
    else if (size > 0) and (stack[size - 1] = c) then
      size := size - 1
    else
      ok := false;
  if ok and (size = 0) then
    writeln('YES')
  else
    writeln('NO');
end.
