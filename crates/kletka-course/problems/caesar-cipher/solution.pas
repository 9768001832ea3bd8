var
  alphabet, s: string;
  k, p, i: longint;
begin
  alphabet := 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
  readln(k);
  readln(s);
  for i := 1 to length(s) do
    if s[i] <> ' ' then
    begin
      p := pos(s[i], alphabet) - 1;
      s[i] := alphabet[(p - k mod 33 + 33) mod 33 + 1];
    end;
  writeln(s);
end.
