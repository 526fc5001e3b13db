// The Towers of Hanoi, with a stack of jobs in place of the recursion.

#include <cassert>
#include <iostream>
#include <stack>
using namespace std;

$pegs

// To move the top n discs.
struct Job {
    int n;
    char from, to, spare;
};

int main() {
    set_up();
    stack<Job> jobs; // the one pushed last is done first
    jobs.push({DISCS, '$from', '$to', '$spare'}); //: Begin
    while (!jobs.empty()) { //: While
        Job job = jobs.top(); //: Pop
        jobs.pop(); //: Pop
        if (job.n == 1) {
            move_disc(job.from, job.to); //: Move
        } else {
            jobs.push({job.n - 1, job.spare, job.to, job.from}); //: Cover
            jobs.push({1, job.from, job.to, job.spare}); //: Largest
            jobs.push({job.n - 1, job.from, job.spare, job.to}); //: Clear
        }
    }
}
