var
  used: set of char;
  s, missing: string;
  c: char;
begin
  readln(s);
  used := [];
  for c in s do
    used := used + [c];
  missing := '';
  for c := 'a' to 'z' do
    if not (c in used) then
      missing := missing + c;
  if missing = '' then
    writeln('ALL')
  else
    writeln(missing);
end.
