#include "ui/method/listing.h"

#include "core/scenario/notation.h"

#include <QFile>
#include <QRegularExpression>

namespace knightfall {
namespace {

constexpr auto roleNames = std::to_array<Named<LineRole>>({{"seed", LineRole::Seed},
                                                           {"read", LineRole::Read},
                                                           {"write", LineRole::Write},
                                                           {"sum", LineRole::Sum},
                                                           {"fall", LineRole::Fall},
                                                           {"base", LineRole::Base},
                                                           {"hit", LineRole::MemoHit},
                                                           {"call", LineRole::Call},
                                                           {"store", LineRole::Store},
                                                           {"return", LineRole::Return},
                                                           {"memo", LineRole::Memo}});

} // namespace

Program programFor(Algorithm algorithm, Language language, Memo memo)
{
    constexpr std::array suffixes{"py", "cc", "java", "js"};
    QFile file(QString(algorithm == Algorithm::BottomUp ? ":/programs/table." : ":/programs/memo.") +
               suffixes.at(static_cast<std::size_t>(language)));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw std::logic_error("the lessons' programs are not linked into the program");

    static const QRegularExpression roleComment(R"( *(?:#|/{2})@(\w+)$)");
    Program program;
    QStringList lines;
    while (!file.atEnd()) {
        QString line = QString::fromUtf8(file.readLine()).remove('\n');
        const auto role = findName(roleComment.match(line).captured(1).toStdString(), roleNames);
        if (memo == Memo::Off &&
            (role == LineRole::Memo || role == LineRole::MemoHit || role == LineRole::Store))
            continue;
        if (role)
            program.roles[static_cast<int>(lines.size())] = *role;
        lines.push_back(line.remove(roleComment));
    }
    program.text = lines.join('\n');
    return program;
}

QString languageName(Language language)
{
    constexpr std::array names{"Python", "C++", "Java", "JavaScript"};
    return names.at(static_cast<std::size_t>(language));
}

} // namespace knightfall
