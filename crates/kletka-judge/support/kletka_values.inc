{ Part of kletka_trace.pas: writes values as JSON into the line of the current step. }

const
  { Memory that the program has not set yet is filled with this. No CP1251 letter has this code. }
  Unset = $98;
  MaxCharacters = 200;
  { The items shown along each dimension of an array that has one, two or three dimensions. }
  MaxItems: array[1..3] of LongInt = (100, 24, 8);
  HashOfNothing = 0;
  { The file may be read as CP1251, so everything of ours in it is ASCII. }
  Ellipsis = '\u2026';

var
  Line: array[0..1 shl 20 - 1] of Char;
  LineLength: LongInt;
  { Where the JSON string began that a record or a set is being written into; otherwise 0. }
  TextStart: LongInt;
  { About the variable that is being described. }
  ItemLimit: LongInt;
  HadMarker: Boolean;

procedure Put(const Text: ShortString);
var
  Count: LongInt;
begin
  Count := Length(Text);
  if Count > Length(Line) - LineLength then Count := Length(Line) - LineLength;
  Move(Text[1], Line[LineLength], Count);
  Inc(LineLength, Count)
end;

procedure PutEscaped(Text: PChar; Count: SizeInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    if Text[Index] in [#0..#31, '"', '\'] then Put('\u' + HexStr(Ord(Text[Index]), 4))
    else Put(Text[Index])
end;

{ Opens or closes the JSON string of a value, unless the value is part of a longer text. }
procedure Quote;
begin
  if TextStart = 0 then Put('"')
end;

procedure PutPlain(const Text: ShortString);
begin
  Quote;
  PutEscaped(@Text[1], Length(Text));
  Quote
end;

function Digits(Number: Int64): ShortString;
begin
  Str(Number, Result)
end;

{ A small number may have the marker's value by chance, so it counts only where it was put. }
function IsUnset(Address: PByte; Size: SizeInt; IsMarkerPossible: Boolean): Boolean;
var
  Index: SizeInt;
begin
  Result := HadMarker or not IsMarkerPossible;
  for Index := 0 to Size - 1 do Result := Result and (Address[Index] = Unset)
end;

function WholeText(Address: PByte; const Shape: TShape): ShortString;
var
  Number: Int64;
  Name: PChar;
begin
  Number := 0;
  if (Shape.First < 0) and (Address[Shape.Size - 1] >= $80) then Number := -1;
  Move(Address^, Number, Shape.Size);
  if Shape.First < 0 then Str(Number, Result) else Str(QWord(Number), Result);
  if Number < 0 then Exit;
  Name := Shape.Name;
  while (Number > 0) and (Name^ <> #0) do
  begin
    Inc(Name, IndexByte(Name^, -1, Ord(',')) + 1);
    Dec(Number)
  end;
  if Name^ <> #0 then SetString(Result, Name, IndexByte(Name^, -1, Ord(',')))
end;

{ Rewrites the exponent form as text, since arithmetic on a strange number could raise an error. }
function RealText(Address: PByte; Size: SizeInt): ShortString;
var
  Figures: ShortString;
  Exponent, Place, Error: LongInt;
begin
  case Size of
    SizeOf(Single): Str(PSingle(Address)^:13, Result);
    SizeOf(Double): Str(PDouble(Address)^:22, Result);
  else
    Str(PExtended(Address)^:23, Result)
  end;
  while Result[1] = ' ' do Delete(Result, 1, 1);
  Place := Pos('E', Result);
  if Place = 0 then Exit;
  Val(Copy(Result, Place + 1, 9), Exponent, Error);
  Figures := Copy(Result, 1, Place - 1);
  Result := '';
  if Figures[1] = '-' then Result := '-';
  Delete(Figures, 1, Length(Result));
  Delete(Figures, 2, 1);
  while (Length(Figures) > 1) and (Figures[Length(Figures)] = '0') do Dec(Figures[0]);
  Place := 1;
  if (Exponent > -5) and (Exponent < 15) then
  begin
    Inc(Place, Exponent);
    Exponent := 0
  end;
  while Place < 1 do
  begin
    Figures := '0' + Figures;
    Inc(Place)
  end;
  while Length(Figures) <= Place do Figures := Figures + '0';
  Insert('.', Figures, Place + 1);
  Result := Result + Figures;
  if Exponent <> 0 then Result := Result + 'E' + Digits(Exponent)
end;

function CharText(Character: Char): ShortString;
begin
  if Character < ' ' then Result := '#' + Digits(Ord(Character)) else Result := '''' + Character + ''''
end;

procedure PutString(Text: PChar; Count: SizeInt);
var
  IsCut: Boolean;
begin
  IsCut := Count > MaxCharacters;
  if IsCut then Count := MaxCharacters;
  if TextStart > 0 then Put('''') else Put('{"first":1,"text":"');
  PutEscaped(Text, Count);
  if (TextStart > 0) and IsCut then Put(Ellipsis + '''')
  else if TextStart > 0 then Put('''')
  else if IsCut then Put('","cut":true}')
  else Put('"}')
end;

procedure PutSimple(Address: PByte; const Shape: TShape);
begin
  case Shape.Kind of
    kletka_real: PutPlain(RealText(Address, Shape.Size));
    kletka_boolean: if Address^ = 0 then PutPlain('false') else PutPlain('true');
    kletka_char: PutPlain(CharText(PChar(Address)^));
    kletka_string: PutString(PPChar(Address)^, Length(PAnsiString(Address)^));
    kletka_short_string:
      if Address^ < Shape.Size then PutString(PChar(Address + 1), Address^) else PutString(nil, 0);
  else
    Quote;
    if (Shape.Kind = kletka_pointer) and (PPointer(Address)^ = nil) then Put('nil') else Put(Ellipsis);
    Quote
  end
end;

procedure PutValue(Address: PByte; Shape: kletka_shape); forward;

{ Precedes each item of a record, a set, or an array inside them. }
function HasRoomInText: Boolean;
begin
  if not (Line[LineLength - 1] in ['(', '[']) then Put(', ');
  Result := LineLength - TextStart <= MaxCharacters;
  if not Result then Put(Ellipsis)
end;

procedure PutItems(Address: PByte; First, Count: Int64; const Shape: TShape);
var
  Index: Int64;
begin
  if TextStart > 0 then Put('[') else Put('{"first":' + Digits(First) + ',"items":[');
  Index := 0;
  while (Index < Count) and ((TextStart = 0) and (Index < ItemLimit) or (TextStart > 0) and HasRoomInText) do
  begin
    if (TextStart = 0) and (Index > 0) then Put(',');
    PutValue(Address + Index * Shape.Size, Shape.Item);
    Inc(Index)
  end;
  if TextStart > 0 then Put(']') else if Index < Count then Put('],"cut":true}') else Put(']}')
end;

procedure PutSet(Address: PByte; const Shape: TShape);
var
  Member: Int64;
begin
  Put('[');
  for Member := 0 to 8 * Shape.Size - 1 do
    if Odd(Address[Member div 8] shr (Member mod 8)) then
      if HasRoomInText then PutValue(@Member, Shape.Item) else Break;
  Put(']')
end;

procedure PutRecord(Address: PByte; Field: kletka_shape);
begin
  Put('(');
  while (Field <> kletka_none) and HasRoomInText do
  begin
    Put(StrPas(Shapes[Field].Name) + ': ');
    PutValue(Address + Shapes[Field].Size, Shapes[Field].Item);
    Field := Shapes[Field].Next
  end;
  Put(')')
end;

procedure PutValue(Address: PByte; Shape: kletka_shape);
var
  OuterStart: LongInt;
begin
  with Shapes[Shape] do
    if (Form in [Simple, Whole]) and IsUnset(Address, Size, (Form = Whole) and (Size < 4)) then
      if TextStart > 0 then Put('?') else Put('null')
    else
      case Form of
        Simple: PutSimple(Address, Shapes[Shape]);
        Whole: PutPlain(WholeText(Address, Shapes[Shape]));
        FixedArray: PutItems(Address, First, Last - First + 1, Shapes[Shape]);
        DynamicArray: PutItems(PPointer(Address)^, 0, DynArraySize(PPointer(Address)^), Shapes[Shape]);
        SetOfItems, RecordField:
          begin
            Quote;
            OuterStart := TextStart;
            if TextStart = 0 then TextStart := LineLength;
            if Form = SetOfItems then PutSet(Address, Shapes[Shape]) else PutRecord(Address, Shape);
            TextStart := OuterStart;
            Quote
          end
      end
end;

{ Returns a hash of what it wrote. }
function PutVariable(Address: PByte; Shape: kletka_shape; WasUnset: Boolean): QWord;
var
  Index, Start, Dimensions: LongInt;
  Item: kletka_shape;
begin
  Result := HashOfNothing;
  if (Shapes[Shape].Form = Simple) and (Shapes[Shape].Kind in [kletka_text, kletka_opaque]) then Exit;
  Dimensions := 0;
  Item := Shape;
  repeat
    Item := Shapes[Item].Item;
    Inc(Dimensions)
  until (Dimensions = High(MaxItems)) or (Item = kletka_none) or not (Shapes[Item].Form in [FixedArray, DynamicArray]);
  ItemLimit := MaxItems[Dimensions];
  HadMarker := WasUnset;
  Start := LineLength;
  PutValue(Address, Shape);
  if Line[Start] = 'n' then Exit;
  for Index := Start to LineLength - 1 do Result := (Result xor Ord(Line[Index])) * $100000001b3
end;
