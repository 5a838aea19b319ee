#pragma once

#include "core/cases/case_reader.h"

#include <QString>
#include <functional>

namespace knightfall {

class FileCommands;
class Notices;
class Preferences;
class WalkView;
struct WrittenCase;
struct Notice;
struct ProblemCase;

/// Opens the classic case, or that of a problem that counts paths, in pasted or dropped text, and says in
/// words how it was read. Where its numbers have no names and another judge would read them differently, the
/// notice offers that, and the choice is remembered.
class CasePaster {
public:
    CasePaster(FileCommands& files, const WalkView& view, Notices& notices, Preferences& preferences);

    void paste(const QString& text);
    /// Opens the case as its judge would write it, and then calls `then`.
    void open(const ProblemCase& opened, const QString& action, const std::function<void()>& then);

private:
    void pasteCountingCase(const WrittenCase& written);
    void pasteTextBoard(const std::string& text);
    void pasteClassicCase(const std::string& text);
    void open(const Case& opened, const Notice& echo);
    void offerOtherJudges(Notice& notice, const std::string& text, const std::optional<Case>& opened);

    FileCommands& m_files;
    const WalkView& m_view;
    Notices& m_notices;
    Preferences& m_preferences;
};

} // namespace knightfall
