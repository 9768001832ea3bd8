{$mode delphi}
uses Generics.Collections;
var
  book: TDictionary<string, string>;
  s: string;
  n, q, i, p: longint;
begin
  book := TDictionary<string, string>.Create;
  readln(n);
  for i := 1 to n do
  begin
    readln(s);
    p := pos(' ', s);
    book.AddOrSetValue(copy(s, 1, p - 1), copy(s, p + 1, length(s) - p));
  end;
  readln(q);
  for i := 1 to q do
  begin
    readln(s);
    if book.ContainsKey(s) then
      writeln(book[s])
    else
      writeln('?');
  end;
end.
