## Input that could mean two things.

problem-ambiguous-number = запись { $found } неоднозначна; напишите { $whole }, если знак отделяет тысячи, или { $fraction }, если дробную часть
problem-dice-average = запись «{ $found }» неоднозначна: { $average } — не среднее для { $dice }; оставьте что-то одно
problem-dice-below = запись «{ $found }» неоднозначна: знак < в разных программах понимают по-разному; напишите ro<=2, чтобы перебрасывать 1 и 2, или ro1 — только 1
syntax-spaced-number = в записи { $found } пробел; уберите его, если он отделяет тысячи, или поставьте между числами запятую
problem-hides-built-in = взят файл { $path }, а не встроенный «{ $other }» с тем же именем
problem-hides-saved = взят файл { $path }; так же называется и «{ $other }»
list-hidden = вместо него берётся сохранённый «{ $other }»

## Files.

arg-encoding = Кодировка читаемых файлов вместо UTF-8, например windows-1251
usage-encoding = кодировка «{ $name }» неизвестна; укажите, например, windows-1251, windows-1252 или koi8-r
error-encoding = файл не в кодировке { $encoding } или повреждён; сохраните его в UTF-8 или укажите кодировку, например --encoding windows-1251
error-keeps-encoding = { $path } не в UTF-8, а Tiltyard пишет только в ней, поэтому файл не тронут; сохраните под другим именем
error-device-name = В Windows «{ $name }» — имя устройства, поэтому файл так назвать нельзя.
import-too-many = в файле слишком много записей (предел — { $entries }) или значений (предел — { $values }); если это список монстров, разбейте его на части
