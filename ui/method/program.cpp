#include "ui/method/program.h"

#include "ui/method/call_program.h"
#include "ui/method/table_program.h"

namespace knightfall {

std::vector<std::unique_ptr<Program>> makePrograms()
{
    std::vector<std::unique_ptr<Program>> programs;
    programs.push_back(std::make_unique<TableProgram>());
    programs.push_back(std::make_unique<CallProgram>());
    return programs;
}

} // namespace knightfall
