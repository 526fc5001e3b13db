// The Towers of Hanoi, with a stack of jobs in place of the recursion.

import java.util.*;

public class Main {
    $pegs

    // To move the top n discs.
    static class Job {
        int n;
        char from, to, spare;

        Job(int n, char from, char to, char spare) {
            this.n = n;
            this.from = from;
            this.to = to;
            this.spare = spare;
        }
    }

    public static void main(String[] args) {
        setUp();
        Deque<Job> jobs = new ArrayDeque<>(); // the one pushed last is done first
        jobs.push(new Job(DISCS, '$from', '$to', '$spare')); //: Begin
        while (!jobs.isEmpty()) { //: While
            Job job = jobs.pop(); //: Pop
            if (job.n == 1) {
                move(job.from, job.to); //: Move
            } else {
                jobs.push(new Job(job.n - 1, job.spare, job.to, job.from)); //: Cover
                jobs.push(new Job(1, job.from, job.to, job.spare)); //: Largest
                jobs.push(new Job(job.n - 1, job.from, job.spare, job.to)); //: Clear
            }
        }
    }
}
