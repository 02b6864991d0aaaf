#include "system/installing.h"

#include "system/programs.h"

Message install_command(Work *work, Packages packages) {
    if (!find_program(work, "apt")) {
        if (find_program(work, "dnf")) return message_format("sudo dnf install %s", packages.dnf);
        if (find_program(work, "pacman"))
            return message_format("sudo pacman -S %s", packages.pacman);
    }
    return message_format("sudo apt install %s", packages.apt);
}
