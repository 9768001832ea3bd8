#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<string> names;
    map<string, int> votes;
    for (int i = 0; i < n; i++) {
        string name;
        cin >> name;
        if (votes.count(name) == 0) {
            names.push_back(name);
        }
        votes[name]++;
    }
    string best = names[0];
    for (string name : names) {
        if (votes[name] > votes[best]) {
            best = name;
        }
    }
    cout << best << " " << votes[best] << endl;
}
