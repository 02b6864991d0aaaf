-- A name without its case and spacing, and with "Doe, Jane" as "Jane Doe".
@fold_name(name) =
@fold(substr($name, instr($name, ',') + 1) || substr($name, 1, max(instr($name, ',') - 1, 0)))
