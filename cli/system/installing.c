#include "system/disk.h"
#include "system/system.h"

Message install_command(Work *work, Packages packages) {
    if (this_system == MACOS) return message_format("%s", packages.on_macos);
    if (this_system == WINDOWS) return message_format("%s", packages.on_windows);
    if (!find_program(work, "apt")) {
        if (find_program(work, "dnf")) return message_format("sudo dnf install %s", packages.dnf);
        if (find_program(work, "pacman"))
            return message_format("sudo pacman -S %s", packages.pacman);
    }
    return message_format("sudo apt install %s", packages.apt);
}
