#include "ui/method/program.h"

#include "ui/method/call_program.h"
#include "ui/method/replay_program.h"
#include "ui/method/table_program.h"

namespace knightfall {

std::vector<std::unique_ptr<Program>> makePrograms()
{
    std::vector<std::unique_ptr<Program>> programs;
    for (const Memo memo : {Memo::Off, Memo::On})
        programs.push_back(std::make_unique<CallProgram>(memo));
    for (const Form form : {Form::Backward, Form::Push, Form::Pull})
        programs.push_back(std::make_unique<TableProgram>(form));
    programs.push_back(std::make_unique<ReplayProgram>());
    return programs;
}

} // namespace knightfall
