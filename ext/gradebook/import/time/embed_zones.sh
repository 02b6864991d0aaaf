#!/bin/sh
# embed_zones.sh FOLDER   Prints its zone files as C, for zone.c. If FOLDER is '', there are none.
set -eu
folder=$1

# Prints a name, its zone and that zone's number. In tzdata.zi, "Z ZONE ..." starts a zone, and
# "L ZONE NAME" gives it another name.
list_names() {
    [ -z "$folder" ] || awk '$1 == "Z" { print $2, $2, number[$2] = NR } $1 == "L" { print $3, $2, number[$2] }' \
        "$folder/tzdata.zi"
}
names=$(list_names)

echo "$names" | awk 'NF && $1 == $2 { print $2, $3 }' | while read -r zone number; do
    echo "static const unsigned char zone_${number}[] = {"
    od -An -v -tu1 <"$folder/$zone" | sed 's/[0-9][0-9]*/&,/g'
    echo "};"
done

echo "static const BuiltInZone built_in_zones[] = {"
echo "$names" | awk 'NF { print "{\"" $1 "\", zone_" $3 ", sizeof zone_" $3 "}," }'
echo "{NULL}};"
